export const PDF_TYPE = 'application/pdf';
export const PDF_ADDRESS = /^[^?#]+\.pdf([?#]|$)/i;
