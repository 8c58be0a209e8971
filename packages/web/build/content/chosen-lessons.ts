import { courseIdOf } from '../../src/curriculum/outline';
import { BuildError } from '../failure';
import type { Academy } from './academy';

/** One course's lessons, or all of them if none is named. */
export function chosenLessons({ lessons }: Academy, course: string) {
  const chosen = Object.values(lessons).filter(({ key }) => !course || courseIdOf(key) === course);
  if (chosen.length || !course) return chosen;
  const known = new Set(Object.keys(lessons).map(courseIdOf));
  throw new BuildError(`No course is called "${course}". Courses: ${[...known].join(', ')}`);
}
