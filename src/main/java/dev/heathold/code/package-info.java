/** Users' own code: a Java file to compile, or a program to play against. Nothing else in Heathold runs any. */
@NullMarked
package dev.heathold.code;

import org.jspecify.annotations.NullMarked;
