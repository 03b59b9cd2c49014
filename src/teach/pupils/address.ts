import { drawAddressToType } from '../../runtime/room/address-to-type.js';

/** Draws the address of the pupils' page. */
export const drawPupilsAddress = (server: URL) => drawAddressToType(new URL('learn', server));
