"""The lessons, a folder each: exercises, explorers, question families and a plan."""

import chaseace.course.catalogue  # It lets a teacher's own lessons be imported.
