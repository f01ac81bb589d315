/** For a play that a person starts. From here on, all follows from it. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
