import { serve } from './sandbox.ts';

serve(([source, flags, text]: [string, string, string]) => new RegExp(source, flags).test(text));
