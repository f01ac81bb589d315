== the_bandit
>>> background forest
>>> music calm
Tamsin climbs on the wagon and says, “Post.” The escort, who have been bitten a good deal, are glad to hear that it is somebody’s.
{fell_nettle:
    Nettle (cross): I’d have had you, but for my hip. Down, Duchess. We’re being gracious.
- else:
    Nettle (cheerful): Nicely stolen. Down, Duchess. These are colleagues.
}
Tamsin (cross): You’re Nettle. You robbed the mail every Thursday for fifty years.
Nettle: And had it back on the road by Friday, dried and in order. I only ever kept the money. It was the reading I went for.
Nettle (worried): Nine years the miller’s been writing to that schoolmistress. He’d got as far as “Dear Agnes.” And then it all stopped.
Oriel (surprised): He dropped the “Miss Tull”?
Nettle: It’s in that sack. I know his blots. One look, girl, and I’ll lend you Duchess when you call on Crake.
* [“One look. I’ll be checking this wheel.”]
    ~ wolves_help = true
    There is a small sound of steam. There is a long silence. Then an old woman blows her nose on a wolf.
    Nettle (cheerful): Oh, the great soft pudding. You’ll have her at the gate. She does howl, mind; they’ll know you’re coming.
* [“It’s addressed to Agnes.”]
    Nettle (cross): So it is. Fifty years, and I get an honest one.
    Nettle: Then I’m coming along to watch her face.
- Under the last sack, Bram finds the keep’s great franking hammer, and Mab a box of queen bees marked URGENT.
>>> give franking hammer to hob
>>> give bee post to mab
-> the_sallows

== the_sallows
>>> chapter Mail Call
>>> background town
>>> music tense
The two Sallows share a market, on an island. By moonrise each is drawn up on its own bank, holding its pikes like rakes.
Tamsin: Post! Post for Great Sallow! Will you listen a moment!
Bram (worried): They can’t hear you over the drum. That’s the same drummer for both sides, look. He’s running back and forth.
Tamsin: There’s two here addressed to the whole town. They could be read out, if anybody had the lungs.
Nettle: I call wolves in from the next county, dearie. Give me the sack.
Nettle (cross): OI.
The drum stops. Some slates come off the corn exchange.
Juniper (worried): Toll guards! On every road! Crake’s sent everybody, he’s sent the troll!
Hob: Four ways on to this island, and none off. I’d have built it just the same.
>>> give tea
-> battle_5

== battle_5
>>> battle 5
{won: -> the_peace}
>>> background town
The sack goes in the river. Hob fishes it out below the weir, while both armies are still arguing over who starts.
Nettle (cross): From the top, then. And this time stand ON the bridges. I can’t read with a lance in my ear.
-> battle_5

== market_lesson
Nettle: Seven rounds of reading, this is, and I’ve no hand free. If anybody knocks me over, they’ll have their war.
Bram: A bridge is one man wide. Put somebody solid on it, with a bow or a spell behind, and an army is only a queue.
Hob: They’ll come from the sides first. Then the top. Then the ford, when we’ve stopped looking.
-> DONE

== market_weir
Nettle: “TO GREAT SALLOW. YOU WERE RIGHT ABOUT THE WEIR. WE HAVE ALWAYS THOUGHT SO. WE ENCLOSE A CHEESE.”
Mab (worried): So that’s what that is.
-> DONE

// One choice, two scenes. battles.txt asks the same variable which side to put her on.
== market_renske
{spared_renske:
    Renske: Three days, I said. I told them. Two took it badly, and they’re over there.
    Renske (cheerful): Then I slept fourteen hours. Where do you want me?
- else:
    Renske (cross): No riders, no sabre and no name. You left me my orders, courier. I’ve brought those.
    Wick (worried): She’s not even wearing the helmet.
}
-> DONE

== market_wedding
Nettle: “TO LITTLE SALLOW. WE SHOULD LOVE TO COME. ALL TWO HUNDRED. IS THERE ANYTHING WE CAN BRING?”
On both banks, the pikes have begun to droop.
Tamsin: It’s working! Hold on a little longer!
-> DONE
