// Wren has twelve minutes to find her homework. Each search and each walk takes one.
VAR minutes = 12
// How far she has followed the trail: 1 the desk, 2 Dad, 3 Otto.
VAR trail = 0
// Where it is in the shed: 1 the boots, 2 the flowerpots, 3 the wheelbarrow.
VAR nook = 0
VAR here = -> bedroom

~ nook = RANDOM(1, 3)
>>> scene bedroom
Monday. The school bus comes in twelve minutes.
Wren (cheerful): Shoes, lunch, and the finest essay on volcanoes ever written by…
Wren (surprised): Where is it? Where is my homework?
Wren (worried): I finished it at my desk last night. I drew the lava and everything.
>>> clue desk bedroom
-> bedroom

== function spend(some)
~ minutes -= some

== bedroom
~ here = -> bedroom
{minutes <= 0: -> too_late}
-> think ->
* [Search the desk]
  ~ spend(1)
  Where the essay lay there is a sticky ring, and one floury thumbprint.
  Wren (cross): Coffee and flour. Only one person in this house makes pancakes.
  ~ trail = 1
  >>> clue Dad kitchen
* [Look under the bed]
  ~ spend(1)
  Three socks, no two alike, and a sandwich from some earlier age.
  Wren (surprised): I think it moved.
* [Empty the school bag]
  ~ spend(1)
  Wren (worried): Pencils, conkers, and a letter about a trip that was last month.
+ [Try another room] -> landing
- -> bedroom

== kitchen
~ here = -> kitchen
{minutes <= 0: -> too_late}
-> think ->
+ {trail < 2} [Ask Dad]
  ~ spend(1)
  {trail == 0:
    Dad (cheerful): Homework? Never ask a cook in the middle of a flip. Where did you have it last?
    Wren (worried): On my desk. I suppose that a detective would start there.
  - else:
    Wren (cross): Dad. Is this your thumb?
    Dad (surprised): Ah. I only borrowed it to read. The part about Pompeii made me cry.
    Dad (worried): Then a pancake caught fire, and I handed it to somebody small.
    Dad: He saluted, and went back to his ship. The one with the cushions.
    ~ trail = 2
    >>> clue Otto lounge
  }
* [Open the fridge]
  ~ spend(1)
  Milk, half a lemon, and Dad's reading glasses.
  Dad (cheerful): So that's where they went! Lovely and cool.
* [Lift the pancakes]
  ~ spend(1)
  Wren: Pancake. Pancake. Pancake. Plate.
  Dad (cross): Those were in order of size.
+ [Try another room] -> landing
- -> kitchen

== lounge
~ here = -> lounge
{minutes <= 0: -> too_late}
-> think ->
+ {trail < 3} [Hail Captain Otto]
  ~ spend(1)
  {trail == 2: -> parley}
  Otto (cross): A pirate tells nothing to people who have no proof.
  Wren (cross): Then I shall come back with some.
* [Dig in the sofa]
  ~ spend(1)
  Eleven pence, a spoon, and a piece from somebody's jigsaw.
  Otto (surprised): You're making a hole in my ship!
* [Check the bookshelf]
  ~ spend(1)
  Wren: Atlas, atlas, Knots for Beginners. Nothing under V.
+ [Try another room] -> landing
- -> lounge

== parley
Wren: Dad gave you a piece of paper, Otto.
Otto (cheerful): The treasure map! It has a burning mountain on it.
* [Shout at him]
  Wren (cross): That is my HOMEWORK, you barnacle!
  Otto (worried): I'm going below.
  ~ spend(2)
  It takes two minutes and an apology to get him out from under the cushions.
  {minutes <= 0: -> too_late}
* [Salute Captain Otto]
  Wren (cheerful): A fine map, Captain. May a humble sailor see it?
- Otto (worried): There was a mutiny. Biscuit ran off with it, to where the spades live.
{nook:
- 1:
  Otto: He buries his treasure in a pair of caves. They only go out when it rains.
  >>> clue boots shed
- 2:
  Otto: He buries his treasure in the red towers, where seeds go to bed.
  >>> clue flowerpots shed
- 3:
  Otto: He buries his treasure in a ship with two legs and just one wheel.
  >>> clue wheelbarrow shed
}
~ trail = 3
-> lounge

== shed
~ here = -> shed
{minutes <= 0: -> too_late}
-> think ->
+ [Shake out the boots] -> rummage(1)
+ [Unstack the flowerpots] -> rummage(2)
+ [Tip up the wheelbarrow] -> rummage(3)
+ [Try another room] -> landing

== rummage(where)
~ spend(1)
{trail < 3:
  Biscuit (cross): Grrr.
  Biscuit sits down firmly in the way. He moves only for those who know his captain's orders.
  -> shed
}
{where == nook: -> found}
{&A spider, who would like to be left alone.|Half a tennis ball.|Earth, and more earth.}
Biscuit (cheerful): Wuff!
Wren (cross): Don't look so pleased. What was it that Otto said?
-> shed

== think
{minutes > 4:
  Wren: {&Now, where would I be if I were an essay?|Think, Wren, think.|It has to be somewhere.}
- else:
  Wren (worried): Only {minutes} {minutes == 1:minute|minutes} left!
}
->->

== landing
+ {here != -> bedroom} [Go to the bedroom]
  ~ spend(1)
  >>> scene bedroom
  -> bedroom
+ {here != -> kitchen} [Go to the kitchen]
  ~ spend(1)
  >>> scene kitchen
  Dad (cheerful): {Morning, Wren! Mind the ceiling, there's a pancake on it.|Back for seconds?}
  -> kitchen
+ {here != -> lounge} [Go to the lounge]
  ~ spend(1)
  >>> scene lounge
  Otto (cross): {Halt! You are walking on the sea.|You're on the sea again.}
  -> lounge
+ {here != -> shed} [Go to the shed]
  ~ spend(1)
  >>> scene shed
  Biscuit (worried): Wuff?
  {Biscuit has the look of a dog who has done nothing at all.|He will not meet her eye.}
  -> shed
+ [Stay here] -> here

== found
>>> found
Wren (surprised): A corner of paper. A bit of lava. It's here!
Biscuit (worried): Hnnn.
Wren (cheerful): One paw print, and not a single bite. Good dog. Dreadful pirate.
Biscuit (cheerful): Wuff! Wuff!
>>> scene street
Dad (cheerful): Run, Wren! And take a pancake for the driver!
The essay gets a gold star. Beside the paw print Miss Alder writes, "Lovely fossil."
-> END

== too_late
Outside, a horn toots twice.
>>> scene street
Wren (worried): No time left. What am I going to tell Miss Alder?
Biscuit (cheerful): Burp.
A scrap of paper flutters from his whiskers. It has a little lava on it.
Wren (cross): The dog ate my homework. It's true, and nobody will ever believe me.
-> END
