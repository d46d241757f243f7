//! Candybar's pixels: images, drawing, fonts, sprites and layers.
