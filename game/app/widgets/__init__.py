"""The parts that screens are made of: menus, sliders and cards."""
