/** A browser names the folder of a saved page after the page, and adds the word for "files" in its own language. */
export const FILES_FOLDER_ENDING =
  /[-_.](?:files?|Dateien|fichiers|archivos|arquivos|ficheiros|fitxers|fitxategiak|bestanden|filer|tiedostot|failid|fails|faili|failai|bylos|pliki|soubory|súbory|subory|datoteke|fajlovi|elemei|fájlok|fi[sșş]iere|dosyalar[iı]?|berkas|файлы|файли|файлове|αρχεία|文件|檔案|ファイル|파일)$/iu;
