import type { en } from './en.ts';

export const fr: typeof en = {
  add: 'Ajouter un pack',
  'add.about':
    'Un pack est un jeu que quelqu’un a créé. Dépose son dossier ou son zip sur l’étagère, ou choisis-le ici. Il reste dans ce navigateur, avec ses propres sauvegardes.',
  'add.folder': 'Choisir un dossier',
  'add.zip': 'Choisir un zip',
  reading: 'Lecture du pack…',
  refused: 'Pack injouable',
  'refused.about': 'Corrige ces problèmes, puis ajoute-le de nouveau. L’étagère n’a pas changé.',
  replace: 'Remplacer',
  'replace.about':
    '« {title} », sur l’étagère, porte le même nom. Le remplacer ? Tes sauvegardes sont conservées.',
  remove: 'Retirer',
  'remove.about':
    'Retirer « {title} » de l’étagère ? Ses sauvegardes restent, au cas où tu l’ajouterais de nouveau.',
  cancel: 'Annuler',
};
