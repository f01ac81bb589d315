/** A dropped pack's label is stored apart from its files, so that the shelf never loads a whole pack. */
export const [LABELS, FILES] = ['kept-labels', 'kept-files'];
