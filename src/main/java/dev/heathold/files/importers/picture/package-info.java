/** Floor plans in PNG. */
@NullMarked
package dev.heathold.files.importers.picture;

import org.jspecify.annotations.NullMarked;
