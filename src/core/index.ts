export { formatProblem, InputError, type Place, type Problem, Problems } from './problem.ts';
