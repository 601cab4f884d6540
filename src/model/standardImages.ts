import type { Dialect } from './records.ts';

const IN_EVERY_GAME = `bg_cloud1 bg_cloud2 bg_cloud3 desert_doodads desert_main desert_mountains
  desert_mountains2 desert_sun generic_deathtiles generic_unhookable grass_doodads grass_main
  jungle_background jungle_deathtiles jungle_doodads jungle_main jungle_midground jungle_unhookables
  moon mountains snow stars sun winter_doodads winter_main winter_mountains winter_mountains2
  winter_mountains3`.split(/\s+/);
const IN_07 = [...IN_EVERY_GAME, 'easter', 'generic_lamps', 'generic_shadows', 'light'].sort();

/** The images that every player has, so that a map may name them without holding them. */
export function standardImageNames(dialect: Dialect): readonly string[] {
  return dialect === '0.7' ? IN_07 : IN_EVERY_GAME;
}

/** The art files that may stand for an external image, best first. */
export function artPaths(name: string, dialect: Dialect): string[] {
  const standard = `mapres/${name}.png`;
  return dialect === '0.7' ? [`mapres07/${name}.png`, `mapres/${name}_0.7.png`, standard] : [standard];
}
