import { fileWriter } from '../../save/files/writer.ts';
import { openDownloadFolder } from './download-folder.ts';
import { openPickedFolder } from './picked-folder.ts';
import { CAN_PICK } from './settings.ts';

export default fileWriter(({ id }) => (CAN_PICK ? openPickedFolder(id) : openDownloadFolder()));
