package com.siemens.mp.media;

/** A way to steer a player. */
public interface Control {}
