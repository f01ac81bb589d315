== open_road
>>> background road
>>> music calm
The bailiffs leave at a run. Tamsin turns the sign on the door to BACK SHORTLY.
{fell_bram:
    Bram: Don’t fuss. I’ve been dropped by professionals.
- else:
    Bram: One of them left a flask. It’s still warm, poor lad.
}
>>> give tea
Oriel: If you must do this, take my letter opener. It throws well. I had some slow afternoons.
>>> give letter opener to tamsin
On the valley road they pass a hay cart. Under the hay, it is all pikes.
Bram (worried): That’s for Great Sallow. They wrote to Little Sallow about the weir, and Little Sallow never answered.
Oriel: And Little Sallow asked Great Sallow to a wedding, and laid two hundred places. They march at the full moon.
Tamsin (cross): But they know there’s no post!
Oriel: Everybody knows there is no post. Everybody also feels that a real friend would have found a way.
-> the_ferryman

== the_ferryman
>>> chapter Hob’s Crossing
>>> background river
A man sits on an upturned ferry, looking at the new toll bridge as one looks at a bad tooth.
Hob: No crossings. They’ve had my oars. In case I rowed a postcard over.
Tamsin: You’ve carried everybody in Hollin. Did you ever carry a Magpie?
Hob: Heard it once. Little girl in the bows, shouting it at somebody on the bank. Fifteen years back. Abbey pinafore.
Hob: She was sick on my coat. This coat.
Oriel: Fifteen years. A cold trail, alas. If we turned round now, we could be home for tea.
Tamsin (cheerful): The abbey’s just over the river.
Hob: So are the toll guards. You’ll be shot, and then you’ll get wet.
Hob: I’ll come. I like to see how things turn out, when I’ve said.
>>> join hob level 2
>>> give hatchet to hob
Bram: Regulations say the Post sounds its horn at a crossing. They’d come out to meet us, mind.
* [Sound the horn. The Post does not sneak.]
    ~ blew_horn = true
    It has not been blown for a year. A moth comes out, and then a note that lifts the rooks off every elm in the valley.
    Far away, one after another, doors open. A woman wades out of the reeds, pushes a bundle at Bram, and runs.
    >>> give javelin to bram
* [Go quietly, while they are at breakfast.]
    Tamsin: We’ll blow it afterwards. Twice.
    Across the water a bailiff puts down his axe, and begins the long business of a boiled egg.
- >>> music tense
-> battle_2

== battle_2
>>> battle 2
{won: -> the_deserter}
>>> background river
The river returns them to the same bank, a little farther down.
Hob: Shot, then wet. Try the trees this time. Let them do the crossing.
-> battle_2

== ferry_lesson
Hob: See him on the hill? Longbow. Three paces. Look how far they can all reach, and then stand somewhere else.
Bram: Or in the trees, or that stockade. Blows land softer there. Nobody’s at their best in a ford.
Hob: Get right up to a bowman and he can’t shoot back. He’ll just look at you.
-> DONE

== ferry_hut
Hob: That’s my hut. There’s a flask under the step. I was saving it for when things got worse.
>>> give tea
-> DONE
