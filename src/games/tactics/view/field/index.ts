export { Field } from './field.ts';
export { SCENERY_PICTURES } from './pictures.ts';
