export { type Clip, type ClipOptions, clip } from './clip.ts';
