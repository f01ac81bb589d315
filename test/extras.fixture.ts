/** Words that outlast minifying, and that nothing else has. */
const MARKS = {
  three: 'WebGLRenderer: Context Lost',
  filters: 'glow-filter',
  effects: 'noShaders',
};

/** Which of the parts that most games do without are in some built script. */
export const extrasIn = (code) => Object.keys(MARKS).filter((extra) => code.includes(MARKS[extra]));
