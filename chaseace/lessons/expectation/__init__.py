"""Lesson 8: How long will I last?"""
