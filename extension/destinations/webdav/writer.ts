import { fileWriter } from '../../save/files/writer.ts';
import { openServer } from './open-server.ts';

export default fileWriter(openServer);
