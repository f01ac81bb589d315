== the_peace
>>> background town
>>> music calm
>>> sound bell
Nobody declares peace. Somebody just calls out, “Anything for Pargeter?” and then there is a queue.
{fallen > 0:
    Mab works along the wounded with the honey. Both towns have brought bandages, and are embarrassed at how many.
- else:
    Both towns have brought bandages. They are put up as bunting.
}
Agnes Tull reads one page, walks across both bridges, and hits the miller with it. Then she keeps hold of his sleeve.
Wick (surprised): Fifty-one. They’re all for me. This one’s a sock!
Wick: The other’ll be in next week’s.
{spared_renske:
    Renske: I swore to guard him from harm. I’ve been reading that too narrowly. I know the keep, if you’ll have me.
    >>> join renske level 6
- else:
    Renske has gone by morning. Somebody has seen a grey horse on the keep road, being led.
}
At the end of the queue, a woman opens an envelope with black wax, and sits down on the kerb. Her neighbours close round her.
Tamsin (worried): Her brother. In February. She’s been knitting him a jersey. She was all right until I came.
Bram: She’d have finished the jersey, and started another.
The woman comes over, later, and pays the penny owing. She asks if the Post can take a letter to his wife.
>>> give honey
-> the_keep

== the_keep
>>> chapter The Dead Letters
>>> background keep
>>> music tense
The keep was built to hold grain for a siege. It was never meant for paper, and the walls have begun to bulge.
Crake: The office is closed.
Tamsin: Lord Crake? I’ve a letter for you.
Crake: Statute nine: no person is deceased until the next of kin has been notified. I drafted it myself. It has no exceptions.
Crake: My daughter is twenty-three. She had a birthday in June. You are proposing to come in here and put a stop to that.
Tamsin (cross): You nearly had two towns at war!
Crake (cross): I have kept forty thousand letters, courier. Do you suppose they are all about cheese?
Crake: Nobody in Hollin has lost anyone for a year.
Tamsin: Nobody’s had anyone, either.
Crake: Good morning, Postmaster. Anything for me?
Oriel (worried): My lord, I—
Crake: No. I thought not. Bar the gate.
>>> exit crake
-> battle_6

== battle_6
>>> battle 6
{won: -> the_delivery}
>>> background keep
They are put out over the drawbridge, with a printed card regretting the inconvenience.
Tamsin: What do we do when nobody answers?
Bram: Try round the side.
-> battle_6

== keep_lesson
Bram: Doorkeepers. Steel just rings on them, though the Postmaster’s wax gets in at the joints.
Hob: Or there’s those cracks, left and right. Couple of good knocks and it’s a door. Whole place’ll come down on us, probably.
Tamsin: Front or side, I don’t mind. We only have to get to Crake.
-> DONE

== keep_voice
Juniper (surprised): It’s sacks, right up to the roof, all still tied! And somebody’s been dusting them.
Tamsin (worried): Every morning, I should think. About six.
-> DONE

// A scene can bring a unit on.
== keep_relief
>>> sound bell
Soldier (worried): Lord Crake, sir! There’s two towns coming up the road, sir, and they want their parcels!
Crake (cross): Then call out the night clerk.
>>> place enemy mage 14 1 level 5 guard
-> DONE

== keep_troll
Hob: There’s a toll bridge going spare at my crossing. Nice and damp. You’d put people right off using it.
The troll thinks about this, and shakes his hand.
-> DONE
