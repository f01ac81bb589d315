import { useEffect } from 'preact/hooks';

/** Names the browser's tab. An icon takes the place of the page's own for as long as it is given. */
export function useTab(title: string, icon?: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);

  useEffect(() => {
    const link = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!link || icon === undefined) return;
    const usual = link.href;
    link.href = icon;
    return () => {
      link.href = usual;
    };
  }, [icon]);
}
