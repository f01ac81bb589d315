== the_delivery
>>> background hall
>>> music none
Crake sits on the floor among the shelves, with ink to his elbows. There is nobody left to send.
{oriel_carries:
    Oriel gets down on his knees, which takes some time, and brings out the envelope.
    Oriel: One for you, my lord. It came a year last Friday. I told you a lie, and I am sorry it was such a bad one.
- else:
    Tamsin: One for you, sir. It was delayed.
    Oriel (worried): It was hidden. By me. Put that in the book, Tamsin.
}
Crake (worried): I have not brought my paper knife.
* [Sit down beside him, and wait.]
    It takes most of an hour. Nobody coughs; even the goose looks at the ceiling. Then he breaks the wax, and reads it aloud.
* [“Shall I read it to you?”]
    He nods. She has never opened one before. It is surprisingly easy.
- >>> music sad
“Dear Magpie. A nun is writing this, as I have broken both arms. Excuse the wax. It is the only colour they have.”
“We hit a rock. Everyone got off, even the cat. I held on to a hen coop all night and thought of things I should have said to you.”
“Some were quite rude. But I should like to come home, if I’m wanted. One line will do.”
“If I don’t hear, I shall understand, and I won’t trouble you again. Your Linnet.”
Crake (surprised): Both arms.
Crake (worried): “If I don’t hear.” What is the date on it?
Nobody tells him. He can see it perfectly well.
Tamsin: Last collection’s at five, sir.
He has drafted six hundred statutes. It takes him until ten to five, and it is one line long.
Juniper: It’s four hundred miles, and she might have moved, and he’s never seen the sea.
>>> sound honk
Admiral (cheerful): HONK.
-> by_return

== by_return
>>> chapter By Return
>>> background town
>>> music calm
The magistrates of both Sallows sentence Crake to deliver forty thousand letters, on foot, and to wait while each is read.
Some people thank him. Some set the dog on him. At thirty-one doors he takes off his hat, and is asked in at nine.
{spared_renske:
    Renske rides the north round now. She is said to have been seen asleep in a meadow, on purpose.
- else:
    Renske mends roads, over the pass. Tamsin has written to her twice. The second letter has not come back, which is something.
}
{wolves_help:
    Nettle sits in front at the miller’s wedding, and mouths his speech along with him.
- else:
    Agnes Tull, who has heard who did not read her letter, asks Tamsin to the wedding. Then she shows Nettle the letter herself.
}
{blew_horn: Children at the crossing play a game called Post. It is mostly the horn.}
Wick has both socks. Mab has told the bees everything, and broken off the engagement.
-> nothing_today

== nothing_today
>>> background dawn
Juniper is home in a fortnight. She left it with a harbourmaster, who thought he might know where the young lady had gone.
The leaves come down. Every morning at six, before his round, Crake stands at the counter with his paper knife.
Crake: Anything for me?
{oriel_carries:
    Oriel, who has come out of retirement, goes through the whole bag twice, and looks him in the eye.
    Oriel: Nothing today, my lord.
- else:
    Tamsin goes through the whole bag twice. Then she looks behind number forty.
    Tamsin: Nothing today, sir.
}
Crake: No. Well. It is an answer, of course. It is the one I gave her.
>>> sound knock
Hob: Got something at the landing for you. Wouldn’t go in the bag.
Hob (cross): Four hundred miles of open sea without a qualm, she says. Then two minutes on my ferry.
Hob (cheerful): Same coat.
>>> music title
Down by the river, somebody is shouting the name of a bird.
He leaves the paper knife on the counter. Tamsin finds a label for it, and puts it with the morning’s round.
-> END
