// The Dead Letters. A line is narration, "Speaker (mood): words", or ">>> a direction".

// The game sets these during and after each battle.
VAR won = false
VAR fallen = 0
VAR fell_bram = false
VAR fell_nettle = false

// The player's choices. A "place" line in battles.txt can ask about them with "if" and "unless".
VAR blew_horn = false
VAR spared_renske = false
VAR forgave_oriel = false
VAR wolves_help = false

-> pigeonhole

INCLUDE story/1-second-post.ink
INCLUDE story/2-hobs-crossing.ink
