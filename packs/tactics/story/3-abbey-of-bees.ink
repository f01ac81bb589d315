== the_deserter
>>> background river
>>> music calm
When the guards have gone, one hat is left behind the toll booth. It is trying not to breathe.
Tamsin (surprised): You’re the one who knocked. Or the one on the bridge. You all look the same.
Wick (worried): It’s the hat, miss. I’m Wick. Only I wondered, since you’re doing letters again. Was there anything for Wick?
Wick: Mum said she’d write every week. Captain says nobody’s written to any of us. I expect she’s been busy.
Bram: I expect she has, lad. Can you use that bow?
Wick (cheerful): I’ve hit things!
>>> join wick level 3
-> the_abbey

== the_abbey
>>> chapter The Abbey of Bees
>>> background road
The abbey has nine nuns, a school, and two million bees. One of the nuns is going from hive to hive, knocking.
Mab: You have to tell them the news, or they leave. Births, weddings, deaths. I’ve had a year of nothing to say.
Mab (worried): I’ve been making it up. They think I’m engaged.
Tamsin: We’re after a girl who was at school here. She called somebody Magpie.
Mab: Before my time, my lamb. But we keep all their copybooks in the chapel. Do you want to sit down, Postmaster? You’ve gone grey.
Oriel: I have been grey for some time, Sister.
>>> music tense
Hooves ring on the chapel floor. A woman has ridden in at the door, apparently because getting off would be one more thing.
Renske: Renske, captain of the toll riders. You have a letter. I have orders, a headache and ten men.
Tamsin (cross): Do you even know what he wants them for?
Renske: He doesn’t want them. He has never opened a sack. He has them put on shelves, and he stands outside the room.
Renske: I swore to him when he was worth it. Unhorse me and my people will stop. Try not to tread on the lavender.
>>> exit renske
Mab (cross): That horse is eating the altar flowers.
Mab: I’m not allowed to hit anybody. But I can mend whoever does, as often as they like.
>>> join mab level 3
>>> give honey to bram
-> battle_3

== battle_3
>>> battle 3
{won: -> the_captain}
>>> background road
Renske has them carried to the gate, and gives them until the next bell to think better of it.
Mab: I’ve told the bees you won. Don’t make a liar of me twice. And do look at what the other fellow’s holding.
>>> sound bell
-> battle_3

== abbey_lesson
Bram: Guardroom rule: sword beats axe, axe beats lance, lance beats sword. It’s paper, scissors, stone, with a pension.
Hob: So Tamsin has the axes up top, you have the swords on the road, and I get the lances. In the wet corn.
Mab: Come back to me when you leak. And you needn’t beat them all, only the captain.
-> DONE

== abbey_parley
Renske: Wick. You are out of position by an entire side.
Wick (worried): Yes, Captain. Captain, are you sure nobody wrote?
Renske (worried): Watch your front, Wick.
-> DONE

== abbey_shed
Mab (cheerful): That’s where I hide the good jar from the abbess. Take it. She’s getting warm.
>>> give honey
-> DONE
