package javax.microedition.pim;

/** A contact, an event or a task. None is ever made, so it has no members here. */
public interface PIMItem {}
