import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import { MESSAGES as kept } from '../src/app/kept/messages/index.ts';
import { PHRASEBOOK as appBook } from '../src/app/phrases.ts';
import { MESSAGES as workshop } from '../src/app/workshop/messages/index.ts';
import { MESSAGES as drag } from '../src/arcade-ui/drag/messages.ts';
import { MESSAGES as arcade } from '../src/arcade-ui/messages/index.ts';
import { hint, judge } from '../src/board/advice.ts';
import { MESSAGES as frame } from '../src/board-ui/messages/index.ts';
import { seatBot, startPlay } from '../src/core/index.ts';
import { MESSAGES as ui } from '../src/formats/words/messages/index.ts';
import { checkers } from '../src/games/checkers/game.ts';
import { MESSAGES as checkersWords } from '../src/games/checkers/view/messages/index.ts';
import { dots } from '../src/games/dots/game.ts';
import { MESSAGES as dotsWords } from '../src/games/dots/view/messages/index.ts';
import { PHRASEBOOK as tacticsBook } from '../src/games/tactics/phrases.ts';
import { ticTacToe } from '../src/games/tic-tac-toe/game.ts';
import { MESSAGES as ticTacToeWords } from '../src/games/tic-tac-toe/view/messages/index.ts';
import { PHRASEBOOK as towersBook } from '../src/games/towers/phrases.ts';
import { MESSAGES as shipping } from '../src/shipping/messages/index.ts';
import { MESSAGES as saves } from '../src/ui/saves/messages/index.ts';
import { firstKnownLanguage } from '../src/ui/words/language.ts';
import { translator } from '../src/ui/words/translate.ts';

const examples = import.meta.glob('../examples/*/words.ts', { eager: true, import: 'words' });
const PLURAL_SIGN = 7;

const [app, towers, tactics] = await Promise.all(
  [appBook, towersBook, tacticsBook].map(async ({ english, translations }) => {
    const messages = { en: english };
    for (const [language, load] of Object.entries(translations)) messages[language] = await load();
    return messages;
  }),
);

function argumentsIn(parts) {
  return parts.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || type === PLURAL_SIGN ? [] : [value]),
    ...Object.values(options).flatMap((option) => argumentsIn(option.value)),
  ]);
}

function argumentsOfEach(messages, language) {
  return Object.entries(messages[language]).map(([key, message]) => [
    key,
    new Set(argumentsIn(new IntlMessageFormat(message, language).getAst())),
  ]);
}

it.each(['de', 'es', 'fr', 'it'])(
  'has every message in %s, with the arguments of the English',
  (language) => {
    for (const messages of [
      app,
      arcade,
      drag,
      ...Object.values(examples),
      kept,
      saves,
      workshop,
      shipping,
      ui,
      towers,
      tactics,
      frame,
      dotsWords,
      checkersWords,
      ticTacToeWords,
    ]) {
      expect(argumentsOfEach(messages, language)).toEqual(argumentsOfEach(messages, 'en'));
    }
  },
);

/** The reasons of hints and mistakes in some careless games, at one move in every `stride`. */
function reasonsIn(game, games, stride) {
  const hasty = { ...game, mind: { ...game.mind, nodes: () => 2000 } };
  const reasons = [];
  for (let seed = 1; seed <= games; seed++) {
    const play = startPlay(game, game.levels[0], { seed });
    const easy = seatBot(play, game.bots[0]);
    for (const { match } = play; !match.outcome; ) {
      const command = easy.choose(match.state, match.toMove);
      if ((match.now.commands + seed) % stride === 0) {
        const { mistake } = judge(hasty, match.state, command.move);
        reasons.push(hint(hasty, match.state).reason, ...(mistake ? [mistake.reason] : []));
      }
      match.submit(command);
    }
  }
  return reasons;
}

// The compiler finds a kind without a message. This finds a message that needs a value it is not given.
it.each([
  ['dots', dots, dotsWords, 30, 1],
  ['checkers', checkers, checkersWords, 3, 7],
  ['tic-tac-toe', ticTacToe, ticTacToeWords, 40, 1],
])('has a whole sentence for each reason that %s gives', (_id, game, messages, games, stride) => {
  const reasons = reasonsIn(game, games, stride);
  expect(new Set(reasons.map(({ kind }) => kind)).size).toBeGreaterThan(8);
  for (const language of Object.keys(messages)) {
    const t = translator(messages, language);
    for (const { kind, values } of reasons) {
      expect(t(`reason.${kind}`, values)).toMatch(/^\p{Lu}[^{}#]+\.$/u);
    }
  }
});

it('takes the first language that it has', () => {
  expect(firstKnownLanguage(['auto', 'pl', 'DE-at', 'fr'])).toBe('de');
  expect(firstKnownLanguage(['auto', 'constructor'])).toBe('en');
});
