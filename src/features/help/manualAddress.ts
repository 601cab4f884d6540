/** The name of the browser's tab that shows the manual, so that there is only one. */
export const MANUAL_TAB = 'teesmith-manual';

/** Takes the name of a page in docs/, with or without `#heading`. */
export const manualAddress = (place = 'index'): string => `manual/${place.replace(/#|$/, '.html$&')}`;
