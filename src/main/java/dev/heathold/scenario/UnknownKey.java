package dev.heathold.scenario;

/**
 * A key that a file held and Heathold doesn't know. It is carried along so that a save keeps it.
 *
 * @param group the dotted path of the object that held it, below its owner; empty for the owner itself
 * @param name the key
 * @param json its value, as JSON text
 */
public record UnknownKey(String group, String name, String json) {}
