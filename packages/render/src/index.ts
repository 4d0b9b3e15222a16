export { type MailView, renderMail } from './mail/render-mail.ts';
