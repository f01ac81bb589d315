// The Dead Letters. A line is narration, "Speaker (mood): words", or ">>> a direction".

// The game sets these during and after each battle.
VAR won = false
VAR fallen = 0
VAR fell_bram = false
VAR fell_nettle = false

// The player's choices. A "place" line in battles.txt can ask about them with "if" and "unless".
VAR blew_horn = false
VAR spared_renske = false
VAR oriel_carries = false
VAR wolves_help = false

-> pigeonhole

INCLUDE story/1-second-post.ink
INCLUDE story/2-hobs-crossing.ink
INCLUDE story/3-abbey-of-bees.ink
INCLUDE story/4-nettles-wood.ink
INCLUDE story/5-mail-call.ink
INCLUDE story/6-dead-letters.ink
INCLUDE story/7-by-return.ink
