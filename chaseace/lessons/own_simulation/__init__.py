"""Lesson 6: Can I write the simulation?"""
