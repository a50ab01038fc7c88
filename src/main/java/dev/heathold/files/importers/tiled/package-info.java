/** Maps from the Tiled editor, in XML and JSON. */
@NullMarked
package dev.heathold.files.importers.tiled;

import org.jspecify.annotations.NullMarked;
