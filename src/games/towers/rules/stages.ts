interface Stage {
  readonly name: string;
  readonly upgrades: readonly string[];
}

/** The towers that can be built on bare grass: those that are nobody's upgrade. */
export function firstStages<Kind extends Stage>(towers: readonly Kind[]): Kind[] {
  const later = new Set(towers.flatMap((tower) => tower.upgrades));
  return towers.filter((tower) => !later.has(tower.name));
}

/** What keeps the upgrades from forming lines: an unknown stage, a shared one, or a circle. */
export function upgradeFaults(towers: readonly Stage[]): { tower: string; message: string }[] {
  const faults: { tower: string; message: string }[] = [];
  const names = new Set(towers.map((tower) => tower.name));
  const stageBefore = new Map<string, string>();

  for (const { name, upgrades } of towers) {
    for (const upgrade of upgrades) {
      const rival = stageBefore.get(upgrade);
      if (!names.has(upgrade)) {
        const message = `"${name}" upgrades to "${upgrade}", which is not a tower. Name a tower, or "none".`;
        faults.push({ tower: name, message });
      } else if (rival !== undefined && upgrade !== name) {
        const message = `"${rival}" and "${name}" both upgrade to "${upgrade}". Give one of them another upgrade, or "none".`;
        faults.push({ tower: name, message });
      } else if (upgrade === name) {
        faults.push({ tower: name, message: circleMessage([name]) });
      } else {
        stageBefore.set(upgrade, name);
      }
    }
  }

  const seen = new Set<string>();
  for (const start of names) {
    const trail: string[] = [];
    let stage: string | undefined = start;
    for (; stage !== undefined && !seen.has(stage); stage = stageBefore.get(stage)) {
      seen.add(stage);
      trail.push(stage);
    }
    if (stage !== undefined && trail.includes(stage)) {
      const circle = [stage, ...trail.slice(trail.indexOf(stage) + 1).reverse()];
      faults.push({ tower: circle[circle.length - 1], message: circleMessage(circle) });
    }
  }
  return faults;
}

function circleMessage(circle: readonly string[]): string {
  const round = [...circle, circle[0]].join(' → ');
  return `the upgrades go in a circle: ${round}. End the last stage with "upgrade none".`;
}

/** A tower with every stage that it can become. */
export function lineOf<Kind extends Stage>(first: Kind, towers: readonly Kind[]): Kind[] {
  const line = new Set([first]);
  // A set's loop also visits what is added on the way.
  for (const { upgrades } of line) {
    for (const tower of upgrades.length > 0 ? towers : [])
      if (upgrades.includes(tower.name)) line.add(tower);
  }
  return [...line];
}

/** A tower and the stages before it, back to the first. */
export function stagesDownFrom<Kind extends Stage>(last: Kind, towers: readonly Kind[]): Kind[] {
  const before = towers.find(({ upgrades }) => upgrades.includes(last.name));
  return before ? [last, ...stagesDownFrom(before, towers)] : [last];
}
