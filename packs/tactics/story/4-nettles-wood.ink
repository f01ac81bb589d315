== the_captain
>>> background road
>>> music sad
Renske sits in the lavender with her helmet off. She reads the envelope upside down, and stops moving.
Renske: Put the copybooks back. It’s the white streak in his hair. Only his daughter ever dared.
Tamsin (surprised): Crake? It’s for Crake?
Renske: Linnet. She went to sea, and he told her not to trouble writing. Last autumn we heard that a ship had struck. No names.
Renske: The names come by post. He shut the roads that week.
Her riders have drawn near. In her saddlebag is a bundle of their own letters, which she told them were never written.
* [Hand her the bag. Let her tell them herself.]
    ~ spared_renske = true
    Tamsin: You’ve dropped this, Captain. It looks heavy.
    Renske: It is. Some of them won’t follow me, after. Give me three days.
* [Empty the bag on the grass. They have waited long enough.]
    Tamsin (cross): Abbot. Dennis. Two for Gosling. She’s had them since spring.
    The riders take their letters and go home. Nobody looks at Renske. She unbuckles her sabre and leaves it on the path.
    Renske (cross): That was true, and it was all I had. We’ll meet again, courier.
    >>> give sabre to tamsin
- -> the_confession

== the_confession
>>> background camp
That night Tamsin sits turning the envelope over. It has been franked, very neatly. It is the last one Oriel ever did.
Tamsin: Letters don’t fall behind number forty. There’s no gap. I had to get Bram.
Oriel: No. I needed a ruler.
Oriel (worried): Black wax, and a stranger’s hand. I have carried two hundred and six of those. I could tell you every door.
Oriel: He came in at six, as he had every day since she sailed. He said, “Anything for me?” He had brought his own paper knife.
Oriel: I said, “Nothing today.” I thought, let him have until Monday. And he looked at my face, and went home, and shut the roads.
* [“Then you’ll be the one to hand it to him.”]
    ~ oriel_carries = true
    She holds it out until he takes it. He puts it in his breast pocket, and sits as if it were a brick.
* [“I’ll carry it. You carry the kettle.”]
    Oriel: That is kinder than I deserve. I know the signs; I started that way myself.
- -> the_goose

== the_goose
>>> chapter Nettle’s Wood
>>> background forest
>>> music calm
>>> sound honk
At sunrise a goose the size of a haystack lands on the breakfast.
Admiral (cross): HONK.
Juniper (cheerful): He says sorry! He doesn’t. I’m Juniper, I’m nearly seventeen, are you the Post? Can we be the Post?
Juniper: Only Crake’s wagon is stuck in the wood, with all the sacks for the Sallows, and wolves all round it, and full moon’s in three days.
Tamsin: Both towns’ letters. We could stop the war with a wheelbarrow. Can he carry you and a lance?
Admiral: Honk.
Juniper: He says he’ll carry the lance, and I can hold on to it.
>>> join juniper level 4
>>> give boathook
>>> give longbow to wick
>>> music tense
-> battle_4

== battle_4
>>> battle 4
{won: -> the_bandit}
>>> background forest
They spend an hour up a tree. Below them, the wagon sinks another inch.
Hob: Those wolves’ll eat a toll guard as soon as us. We might let them go first. Manners.
-> battle_4

== wood_lesson
Nettle (cheerful): Two lots of trespassers! My wolves don’t take sides, dearies. They take whoever’s nearest.
Juniper: We can go straight over crags and water! There’s something shiny up that crag. Only keep us away from bows. He’s a big target.
Bram: Get Tamsin to the wagon and it’s ours. Briskly. That road has two ends, and I hear hooves at both.
-> DONE

== wood_riders
Wick (worried): Riders, in front and behind! They always stop to look fierce first. We had a course on it.
Bram: Then we’ve a moment. Into the trees; horses hate them.
-> DONE

== wood_nettle
Nettle (cross): Fifty years I’ve had this wood, and I’m sat in my own brambles. Go on, then. I’ll want a word after.
-> DONE

== wood_nest
Juniper (surprised): It’s a jackdaw’s nest! Nine spoons and a spellbook. Admiral, we don’t need the spoons.
Admiral (cheerful): Honk.
>>> give cold reply to oriel
-> DONE
