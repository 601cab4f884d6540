import { useEffect, useRef, type ReactElement } from 'react';
import type { Picture } from '../../editor/files/art.ts';
import type { Rect } from '../../model/records.ts';

interface PictureCanvasProps {
  readonly picture: Picture | null | undefined;
  /** The canvas's own size. CSS decides how large it shows. */
  readonly widthPx: number;
  readonly heightPx?: number;
  /** The part to show, in shares of the picture's size. */
  readonly part?: Rect;
  readonly className?: string;
}

const WHOLE: Rect = { x: 0, y: 0, width: 1, height: 1 };

export function PictureCanvas({
  picture,
  widthPx,
  heightPx = widthPx,
  part = WHOLE,
  className,
}: PictureCanvasProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x, y, width, height } = part;
  useEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    context?.clearRect(0, 0, widthPx, heightPx);
    if (!context || !picture || picture.width === 0) return;
    context.imageSmoothingQuality = 'medium';
    context.drawImage(
      picture,
      x * picture.width,
      y * picture.height,
      width * picture.width,
      height * picture.height,
      0,
      0,
      widthPx,
      heightPx,
    );
  }, [picture, widthPx, heightPx, x, y, width, height]);
  return <canvas ref={canvas} className={className} width={widthPx} height={heightPx} aria-hidden />;
}
