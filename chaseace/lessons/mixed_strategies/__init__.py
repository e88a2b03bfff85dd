"""Lesson 12: Can I be out-guessed?"""
