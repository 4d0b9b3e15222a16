/**
 * Call it from a click, or the browser refuses the tab. The page is fetched rather than linked
 * to, so that a refusal is shown in the admin.
 */
export async function printInNewTab(fetchPage: () => Promise<string>): Promise<void> {
  const tab = window.open();
  if (!tab) throw new Error('The browser blocked the new tab. Allow pop-ups here and try again.');
  tab.document.body.textContent = 'Preparing the pages…';
  const page = await fetchPage().catch((error: unknown) => {
    tab.close();
    throw error;
  });
  if (tab.closed) return;
  tab.document.write(page);
  tab.document.close();
  // Every font, since sheets out of view are not laid out and so ask for none.
  await Promise.allSettled([...tab.document.fonts].map((font) => font.load()));
  tab.setTimeout(() => tab.print());
}
