/** Projects and levels from the LDtk editor. */
@NullMarked
package dev.heathold.files.importers.ldtk;

import org.jspecify.annotations.NullMarked;
