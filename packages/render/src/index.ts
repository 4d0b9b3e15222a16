export {
  type CalendarEntry,
  calendarFileName,
  renderCalendar,
} from './calendar/render-calendar.ts';
export {
  MAIL_PICTURE_PIXELS,
  type Outline,
  type PictureView,
  renderCardPicture,
  renderThemePicture,
} from './link-preview/theme-picture.ts';
export { type MailView, renderMail } from './mail/render-mail.ts';
export { renderPersonalPage, renderPublicPage } from './pages/invitation.ts';
export { renderCancellationPage, renderTroublePage, renderUnsubscribePage } from './pages/notes.ts';
export * from './pages/page.ts';
export type { PublicView, RegistrationRefusal } from './pages/rsvp/public-form.ts';
export { FIT_SCRIPT } from './pages/sections/fit-script.ts';
export { OPENED_SCRIPT } from './pages/sections/opened-script.ts';
export { renderShell, renderWeddingShell, type Shell } from './pages/shell.ts';
export { renderThemeCard } from './pages/theme-card.ts';
export type * from './pages/views.ts';
export { placeLine } from './place.ts';
export { renderCards } from './print/cards.ts';
export { renderCatererSheet } from './print/caterer-sheet.ts';
export { renderDoorList } from './print/door-list.ts';
export { renderLabels } from './print/labels.ts';
export { renderPoster } from './print/poster.ts';
export type * from './print/views.ts';
export { qrCode } from './qr.ts';
export { listArtFiles } from './themes/art.ts';
export { type FontUrls, fontFileName } from './themes/fonts.ts';
export { listFonts } from './themes/index.ts';
