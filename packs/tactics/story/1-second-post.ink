== pigeonhole
>>> chapter Second Post
>>> background post-house
>>> music calm
No letter has arrived in the valley of Hollin for a year. Every morning at six, Tamsin opens the post-house anyway.
Oriel: You dusted those pigeonholes yesterday. I am retired, and even I find it restful to watch.
Tamsin: Number forty rattles. Bram, can you shift the rack?
Bram (cheerful): Where would you like it?
Something slides down the wall and lands on her boot. It is sealed with black wax.
Tamsin (surprised): “To Magpie, Hollin.” No street. No surname. Who’s Magpie?
Oriel (worried): A bird, I believe. Black wax is never good news, Tamsin, and it has not improved with keeping.
Tamsin: It’s got a stamp on.
>>> sound knock
Soldier: Inspection! By order of Lord Comptroller Crake, all post goes to the keep, to be kept. Nothing again, miss?
* [“Nothing again.”]
    Tamsin: Nothing again.
    Soldier (worried): Only you’re holding it, miss.
* [“One letter. You can’t have it.”]
    Tamsin (cross): One letter. You can’t have it.
    Soldier (worried): Oh, no. It’s always been nothing. I don’t know the next bit.
- Soldier: I’ll have to fetch the bailiffs. They’ve got axes. It’s meant to be for the furniture.
>>> exit soldier
>>> music tense
Bram: I guarded a king for eleven years, and he never went anywhere. I’ll get my shield.
Oriel: And I shall warm the sealing wax. I want it noted that I advised the stove.
>>> join tamsin
>>> join bram
>>> join oriel level 2
-> battle_1

// A battle has a knot to itself, so that a defeat can lead back to it.
== battle_1
>>> battle 1
{won: -> open_road}
>>> background post-house
The bailiffs carry off the counter, the scales and the stove. Nobody thinks to look in Tamsin’s boot.
Tamsin (cross): They’ll be back for the door. This time we stay together.
-> battle_1

// Scenes during a battle end in DONE, which goes back to the fight.
== yard_lesson
Bram: Walk up, then strike. But whoever’s left standing strikes back, so weigh the parcel before you lift it.
Oriel: What you will give, and what you will get: it can all be worked out beforehand. Two of us to one of them is good arithmetic.
Bram: And if you go down, Tamsin, so does the letter.
-> DONE

== yard_sergeant
Soldier (surprised): That was the sergeant! He’s the only one who knows why we’re doing this!
Tamsin: Does he?
Soldier (worried): He said he’d asked.
-> DONE
