"""Anniversary: two teams race round a track by drawing, acting, puzzling and knowing things."""
