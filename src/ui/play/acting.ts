/** The animations of whatever a board is acting out. */
export class Acting<Happening> {
  private acted?: Happening[];
  private animations: Animation[] = [];

  /** Call it after each drawing. Animations hold their last frame until the new view is up. */
  follow(
    { acting, happenings }: { acting: boolean; happenings: Happening[] },
    animate: (happenings: Happening[]) => Animation[],
  ): void {
    const due = acting ? happenings : undefined;
    if (due === this.acted) return;
    this.acted = due;
    for (const animation of this.animations) animation.cancel();
    this.animations = animate(due ?? []);
  }
}
