package dev.heathold.heat;

/** A heat model of your own, with a name, so that it can be listed beside the built-in ones. Its values must be from 0 up. */
public interface NamedModel extends HeatModel {
    /** Returns its name in tables and layers: one word, which no other layer has. */
    String key();

    /** Returns its idea, in a sentence. */
    String meaning();
}
