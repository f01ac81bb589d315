/**
 * The members of a JSON object, each with the text of its value, in the file's order and with
 * repeated names kept. `JSON.parse` sorts names such as "10", and keeps one of each.
 *
 * @param json an object that is known to be valid.
 */
export function membersOf(json: string): [name: string, json: string][] {
  const members: [string, string][] = [];
  let depth = 0;
  let start = 0;
  let colon = -1;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') {
      for (at++; json[at] !== '"'; at++) if (json[at] === '\\') at++;
    } else if (mark === '{' || mark === '[') {
      if (depth++ === 0) start = at + 1;
    } else if (depth > 1) {
      if (mark === '}' || mark === ']') depth--;
    } else if (mark === ':') {
      colon = at;
    } else if ((mark === ',' || mark === '}') && colon > start) {
      members.push([JSON.parse(json.slice(start, colon)), json.slice(colon + 1, at)]);
      start = at + 1;
    }
  }
  return members;
}
