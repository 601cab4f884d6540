import { FolderOpen, Map as MapIcon, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { HOW_TO_GET_ART, artStore } from '../../editor/files/art.ts';
import { pickAndOpen } from '../../editor/files/incomingFiles.ts';
import { createMap } from '../../editor/files/mapFiles.ts';
import { SAMPLE_MAPS, openSample } from '../../editor/files/samples.ts';
import { attempt } from '../../editor/shell/notices.ts';
import './start.css';
import { viewerStore } from '../../editor/shell/viewerMode.ts';
import { Slot } from '../kit/Slot.tsx';

export function StartScreen(): ReactElement {
  const { paths } = useStore(artStore);
  const { embedded } = useStore(viewerStore);
  const samples = SAMPLE_MAPS.filter((sample) => paths?.includes(sample.path));
  if (embedded) return <main className="start" aria-label="Map viewer" />;
  return (
    <main className="start">
      <div className="start-column">
        <header className="start-title">
          <img src="icon.svg" alt="" width={52} height={52} />
          <div>
            <h1>Teesmith</h1>
            <p className="soft">View and edit Teeworlds and DDNet maps. Your files stay on your computer.</p>
          </div>
          <Slot id="startTitle" />
        </header>
        <section className="start-drop" aria-label="Open a map">
          <h2>Drop a .map or .demo file anywhere</h2>
          <div className="row">
            <button
              className="button primary"
              title="Open a map from your computer"
              onClick={() => attempt(pickAndOpen)}
            >
              <FolderOpen size={16} aria-hidden /> Open map…
            </button>
            <button className="button" title="Start from an empty map" onClick={() => attempt(createMap)}>
              <Plus size={16} aria-hidden /> New map
            </button>
          </div>
          <Slot id="besideNewMap" />
        </section>
        <Slot id="startScreen" />
        {samples.length > 0 && (
          <section className="stack" aria-labelledby="samples-title">
            <h2 id="samples-title" className="start-heading">
              Or try a sample
            </h2>
            <div className="start-cards">
              {samples.map((sample) => (
                <button
                  key={sample.path}
                  className="start-card"
                  onClick={() => attempt(() => openSample(sample))}
                >
                  <MapIcon size={18} aria-hidden />
                  <span>
                    <strong>{sample.title}</strong>
                    <span className="soft">{sample.about}</span>
                  </span>
                </button>
              ))}
            </div>
          </section>
        )}
        {paths?.length === 0 && (
          <p className="start-warning" role="status">
            The game's art was not found. Maps still open, edit and save, but standard images show as
            placeholders. {HOW_TO_GET_ART}
          </p>
        )}
        <footer className="soft">
          Game art and sample maps are by the Teeworlds and DDNet contributors, under CC BY-SA 3.0.{' '}
          {paths && paths.length > 0 && (
            <a href="art/CREDITS.txt" target="_blank" rel="noreferrer">
              Credits
            </a>
          )}
        </footer>
      </div>
    </main>
  );
}
