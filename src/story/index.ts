export { type Bookmark, parseBookmark } from './bookmark.ts';
export type { Beat, Story, Vocabulary } from './model.ts';
export { readStory } from './read-story.ts';
export { type StoryText, storyCompiler } from './story-compiler.ts';
export { StoryPlayer } from './story-player.ts';
