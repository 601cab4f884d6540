export interface TuneParameter {
  readonly name: string;
  /** As on a DDNet server, whose gun and shotgun differ from Teeworlds'. */
  readonly initial: number;
  readonly help: string;
}

const ROWS: readonly (readonly [string, number, string])[] = [
  ['gravity', 0.5, 'Downward speed gained each tick'],
  ['ground_control_speed', 10, 'Top walking speed'],
  ['ground_control_accel', 2, 'How quickly walking speeds up'],
  ['ground_friction', 0.5, 'Share of speed kept each tick when standing'],
  ['ground_jump_impulse', 13.2, 'Power of a jump off the floor'],
  ['ground_elasticity_x', 0, 'Bounce off walls'],
  ['ground_elasticity_y', 0, 'Bounce off floors and ceilings'],
  ['air_jump_impulse', 12, 'Power of a double jump'],
  ['air_control_speed', 5, 'Top speed from steering in the air'],
  ['air_control_accel', 1.5, 'How quickly steering in the air speeds up'],
  ['air_friction', 0.95, 'Share of sideways speed kept each tick in the air'],
  ['hook_length', 380, 'Reach of the hook, 32 to a tile'],
  ['hook_fire_speed', 80, 'Speed of the flying hook'],
  ['hook_drag_accel', 3, 'Pull of an attached hook'],
  ['hook_drag_speed', 15, 'Top speed from the pull of the hook'],
  ['hook_duration', 1.25, 'Seconds that the hook holds a tee'],
  ['velramp_start', 550, 'Speed above which sideways movement is damped'],
  ['velramp_range', 2000, 'Span of speeds over which the damping grows'],
  ['velramp_curvature', 1.4, 'Steepness of the damping'],
  ['player_collision', 1, '0 lets tees pass through each other'],
  ['player_hooking', 1, '0 stops tees from hooking each other'],
  ['jetpack_strength', 400, 'Thrust of the jetpack'],
  ['explosion_strength', 6, 'Push of an explosion'],
  ['hammer_strength', 1, 'Push of the hammer'],
  ['hammer_fire_delay', 125, 'Milliseconds to wait after a missed swing'],
  ['hammer_hit_fire_delay', 320, 'Milliseconds to wait after hitting a tee'],
  ['gun_curvature', 0, 'Drop of a pistol bullet'],
  ['gun_speed', 1400, 'Speed of a pistol bullet'],
  ['gun_lifetime', 2, 'Seconds that a pistol bullet flies'],
  ['gun_fire_delay', 125, 'Milliseconds between pistol shots'],
  ['shotgun_curvature', 0, 'Drop of the bullets that the map fires'],
  ['shotgun_speed', 500, 'Speed of the bullets that the map fires'],
  ['shotgun_speeddiff', 0, 'No effect in DDNet'],
  ['shotgun_lifetime', 0.2, 'No effect in DDNet'],
  ['shotgun_strength', 10, 'Pull of the shotgun'],
  ['shotgun_fire_delay', 500, 'Milliseconds between shotgun shots'],
  ['grenade_curvature', 7, 'Drop of a grenade'],
  ['grenade_speed', 1000, 'Speed of a grenade'],
  ['grenade_lifetime', 2, 'Seconds until a grenade explodes'],
  ['grenade_fire_delay', 500, 'Milliseconds between grenades'],
  ['laser_reach', 800, 'Length of a laser, 32 to a tile'],
  ['laser_bounce_delay', 150, 'Milliseconds that a laser rests at a wall'],
  ['laser_bounce_num', 1000, 'Most bounces of a laser'],
  ['laser_bounce_cost', 0, 'Length that a laser loses at each bounce'],
  ['laser_damage', 5, 'No effect in DDNet'],
  ['laser_fire_delay', 800, 'Milliseconds between laser shots'],
  ['ninja_fire_delay', 800, 'Milliseconds between ninja dashes'],
];

export const TUNE_PARAMETERS: readonly TuneParameter[] = ROWS.map(([name, initial, help]) => ({
  name,
  initial,
  help,
}));

/** The server keeps hundredths in a 32-bit integer. */
export const MAX_TUNE_VALUE = 21_474_836;
