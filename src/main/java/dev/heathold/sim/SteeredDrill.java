package dev.heathold.sim;

/** Goes one way for as long as a player says so. Facing a wall or a body, it stands and shoots. */
record SteeredDrill(Battlefield field, int move) implements Drill {
    @Override
    public int choose(Guard guard) {
        return ((field.freeMoves(guard) >> move) & 1) != 0 ? move : STAND;
    }
}
