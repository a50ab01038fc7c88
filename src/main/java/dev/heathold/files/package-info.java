/** Opens scenarios and other tools' maps, and writes scenarios. */
@NullMarked
package dev.heathold.files;

import org.jspecify.annotations.NullMarked;
